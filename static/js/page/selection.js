// Some fields are selected as they take the focus, so that typing replaces their text.
// Safari undoes that when the press that gave the focus ends.
// A second press places the caret as usual.

let entered;

document.addEventListener("mousedown", ({ target }) => {
  entered = target.matches("input[data-replace]:not(:focus)") ? target : undefined;
});

document.addEventListener("mouseup", (event) => {
  if (event.target !== entered) return;
  event.preventDefault();
  if (entered.selectionStart === entered.selectionEnd) entered.select();
});
