"""Keeps the keyboard's place. Streamlit drops the focus along with the control that had it."""

from __future__ import annotations

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

KEY = "takes-focus"

# Never after a tap or a click: on a phone, a box with the focus brings up keys that hide the cards.
_SCRIPT = """<script>
window.focusKeeper ??= (() => {
  let last, byKeyboard;
  addEventListener("focusin", (event) => { last = event.target; });
  addEventListener("pointerdown", () => { byKeyboard = false; }, true);
  addEventListener("keydown", (event) => {
    byKeyboard = true;
    // A key held down would skip the answer.
    if (event.repeat && event.key === "Enter" && last?.closest(".st-key-KEY")) event.preventDefault();
  }, true);
  const keeper = new MutationObserver(() => {
    if (!byKeyboard || !last || last.isConnected || document.activeElement !== document.body) return;
    document.querySelector(".st-key-KEY :is(input, button):not([tabindex='-1'])")?.focus();
  });
  keeper.observe(document.body, { childList: true, subtree: true });
  return keeper;
})();
</script>""".replace("KEY", KEY)


def takes_focus() -> DeltaGenerator:
    """A container whose first control gets a focus that has been dropped. A page may have one."""
    container = st.container(key=KEY, gap=None)
    container.html(_SCRIPT, unsafe_allow_javascript=True)
    return container
