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
  // The build puts the sentence into the page, once for each language.
  var wanted = [].concat(navigator.languages || navigator.language || [], 'en');
  var sentence = null;
  while (!sentence && wanted.length > 0) {
    var base = wanted.shift().split('-')[0];
    sentence = document.querySelector('meta[name=too-old][lang|="' + base + '"]');
  }
  note.lang = sentence.lang;
  note.textContent = sentence.content;
  app.parentNode.replaceChild(note, app);
  document.body.removeChild(document.getElementById('splash'));
})();
