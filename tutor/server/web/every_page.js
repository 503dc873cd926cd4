// What every page does whatever Streamlit is drawing. It runs before Streamlit's own script.
(() => {
  const ask = async (question, options) => (await fetch(`_tutor/${question}`, { cache: "no-store", ...options })).json();

  // After a sleep Streamlit reconnects, naming its session. If the server no longer has that one,
  // the page would look alive and answer nothing. Pages keep their place over a reload.
  window.WebSocket = class extends WebSocket {
    constructor(address, protocols) {
      super(address, protocols);
      const session = protocols?.[0] === "streamlit" && protocols[2];
      this.addEventListener("open", () => session && reloadIfLost(session, this));
    }
  };

  async function reloadIfLost(session, socket) {
    try {
      if (!await ask("has-session", { headers: { "X-Session": session } })) location.reload();
    } catch {
      if (socket.readyState === WebSocket.OPEN) setTimeout(reloadIfLost, 1000, session, socket);
    }
  }

  // Not drawn by Streamlit, so that it moves on while a page is waiting for the simulator.
  async function showCompiling(notice) {
    const share = await ask("compiling").catch(() => null);
    if (share === null) return notice?.remove();
    if (!notice) {
      notice = document.getElementById("compiling-notice").content.firstElementChild.cloneNode(true);
      document.body.append(notice);
    }
    notice.querySelector("progress").value = share;
    setTimeout(showCompiling, 700, notice);
  }
  addEventListener("DOMContentLoaded", () => showCompiling());

  // Some phones' number pads have no minus sign. Their full keyboards do.
  for (const kind of ["pointerdown", "focusin"]) {
    addEventListener(kind, ({ target }) => {
      if (target.type === "number" && Number(target.min) < 0) target.inputMode = "text";
    }, true);
  }
})();
