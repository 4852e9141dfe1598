// A number is selected when it takes the focus, so that typing replaces it. Safari undoes that
// when the press that gave the focus ends. A second press places the caret as usual.

let entered;

document.addEventListener("mousedown", ({ target }) => {
  entered = target.matches("input[data-steps]:not(:focus)") ? target : undefined;
});

document.addEventListener("mouseup", (event) => {
  if (event.target !== entered) return;
  event.preventDefault();
  if (entered.selectionStart === entered.selectionEnd) entered.select();
});
