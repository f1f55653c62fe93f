// Runs before the app, in the syntax of any browser, to say in a sentence why the app will not start.
(function () {
  var app = document.getElementById('app');

  function say(text) {
    app.className = 'page';
    app.textContent = text;
  }

  // Between them, these arrived in Safari 16.4, Chrome 111 and Firefox 121.
  var isSupported =
    window.CompressionStream &&
    [].toSorted &&
    CSS.supports('selector(:has(a))') &&
    CSS.supports('color', 'color-mix(in srgb, red, red)');

  if (!isSupported) {
    app.id = 'unsupported';
    say('This browser is too old for Skein, which needs iOS or Safari 16.4, Chrome 111, Firefox 121, or later.');
    return;
  }

  addEventListener(
    'error',
    function (event) {
      if (event.target.type === 'module') say('Skein could not be downloaded. Connect to a network, then reload this page.');
    },
    true
  );
})();
