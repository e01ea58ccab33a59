// Old syntax on purpose: this must run where the game's own script cannot.
(function () {
  var isRecent =
    window.CSS &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('container-type: size') &&
    CSS.supports('color: color-mix(in srgb, red, blue)') &&
    Array.prototype.toSorted &&
    window.HTMLDialogElement;
  if (isRecent) return;
  var app = document.getElementById('app');
  var note = document.createElement('p');
  note.setAttribute('role', 'alert');
  note.style.cssText =
    'max-width: 26em; margin: 4em auto; padding: 1.5em; border-radius: 1em; background: #fff9ee;' +
    'color: #10324a; font-size: 1.2em; text-align: center';
  note.textContent =
    'This browser is too old for Taffy Tangle. Please update it, or use Chrome or Edge 123, ' +
    'Firefox 121, Safari 16.4, or anything newer.';
  app.parentNode.replaceChild(note, app);
})();
