// Runs before Streamlit's own script, which leaves the page blank in a browser that lacks something it uses.
// Written in the JavaScript of 2009, so that the oldest browser can at least say what is wrong.
(function () {
  // These cannot be supplied by a small script. They came with Safari 17, Firefox 116 and Chrome 112.
  function isTooOld() {
    try {
      return !(new RegExp("", "v").unicodeSets && [].toSorted);
    } catch (unknownFlag) {
      return true;
    }
  }

  function explain() {
    document.title = "Pinochle Tutor";
    document.body.innerHTML =
      '<main style="max-width: 32em; margin: 2em auto; padding: 0 1em; font: 20px/1.5 sans-serif">' +
      "<h1>This browser is too old for Pinochle Tutor</h1>" +
      "<p>It needs Safari 17, Firefox 116, Chrome or Edge 112, or anything newer.</p>" +
      "<p><b>On a computer</b>, update this browser, or open the same address in an up-to-date Firefox or Chrome.</p>" +
      "<p><b>On an iPad or iPhone</b>, open Settings, then General, then Software Update, and install version 17 " +
      "or later. Another browser will not help there, as they are all built on Safari. " +
      "If no such update is offered, this device cannot show the tutor.</p></main>";
  }

  // Iterator helpers came with Safari 18.4, Firefox 131 and Chrome 122. Streamlit uses only this one.
  function supplyToArray() {
    var iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
    if (iterators.toArray) return;
    Object.defineProperty(iterators, "toArray", {
      value: function () { return Array.from(this); }, writable: true, configurable: true
    });
  }

  if (isTooOld()) document.addEventListener("DOMContentLoaded", explain);
  else supplyToArray();
})();
