"""Line icons, drawn on a 24-unit grid."""

from functools import cache

from autofire.views.html import Html, tag

_PATHS = {
    "minus": "M6 12h12",
    "plus": "M6 12h12M12 6v12",
    "close": "M6 6l12 12M18 6L6 18",
    "down": "M6 9l6 6 6-6",
    "next": "M9 6l6 6-6 6",
    "more": "M4 7h9m4 0h3M4 17h3m4 0h9M13 4h4v6h-4zM7 14h4v6H7z",
    "menu": "M4 7h16M4 12h16M4 17h16",
    "help": "M8.5 8.5a3.5 3.5 0 1 1 5.5 2.9c-1.3.9-2 1.5-2 3.1M12 18.5h.1",
    "chart": "M5 19v-6M10 19V5M15 19V9M20 19v-3",
    "erase": "M9 6h11v12H9l-6-6zM12 9.5l5 5m0-5l-5 5",
    "keys": "M3 7h18v11H3zM7 11h.5m4.25 0h.5m4.25 0h.5M8 14.5h8",
    "die": "M5 5h14v14H5zM9 9h.1M15 15h.1M12 12h.1",
    "search": "M4 10.5a6.5 6.5 0 1 0 13 0 6.5 6.5 0 1 0-13 0M15.5 15.5L20 20",
    "back": "M15 6l-6 6 6 6",
    "undo": "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
    "redo": "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
    "pencil": "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
    "download": "M12 4v11M8 11l4 4 4-4M5 15v5h14v-5",
    "paste": "M9 3h6v4H9zM9 5H5v16h14V5h-4M9 12h6M9 16h4",
    "people": "M9 5a3 3 0 1 0 .1 0M3 19a6 5 0 0 1 12 0M15 5a3 3 0 0 1 0 6M18 14.5q3 1 3 4.5",
    "tick": "M5 12l5 5 9-10",
    "open": "M14 4h6v6m0-6l-9 9m7 1v6H4V6h6",
    "share": "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
    "warning": "M12 4l9 16H3zM12 10v4m0 3h.1",
    "error": "M8 3h8l5 5v8l-5 5H8l-5-5V8zM12 8v5m0 3h.1",
}


@cache
def icon(name: str) -> Html:
    path = tag("path")(d=_PATHS[name])
    return tag("svg")(cls="icon", viewBox="0 0 24 24", aria_hidden="true")[path]
