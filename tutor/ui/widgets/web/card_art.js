// The pack, drawn on a 100 by 140 card. Ranks are strokes, not type, so they look the same everywhere.

const PIPS = {
  S: "M0-10C2-6 9-2.5 9 2.5C9 7 3.5 8.2 1 4.6C1.2 7.5 2 9 3.8 10H-3.8C-2 9-1.2 7.5-1 4.6C-3.5 8.2-9 7-9 2.5C-9-2.5-2-6 0-10Z",
  H: "M0 10C-2 5.5-9.5 1-9.5-4.2C-9.5-10.2-1.5-11 0-4.8C1.5-11 9.5-10.2 9.5-4.2C9.5 1 2 5.5 0 10Z",
  D: "M0-10.5Q3.5-4.6 8.2 0Q3.5 4.6 0 10.5Q-3.5 4.6-8.2 0Q-3.5-4.6 0-10.5Z",
  C: "M-2.2-1.6A4.5 4.5 0 1 1 2.2-1.6A4.5 4.5 0 1 1 1 3.6C1.1 7.3 2 9 3.8 10H-3.8C-2 9-1.1 7.3-1 3.6A4.5 4.5 0 1 1-2.2-1.6Z",
};

const RANK_STROKES = {
  A: "M-9 12L0-12L9 12M-5.5 5H5.5",
  T: "M-11.5-9L-8-12V12M5-12C-2.5-12-2.5 12 5 12C12.5 12 12.5-12 5-12Z",
  K: "M-7.5-12V12M7.5-12L-7 3M-2-2L8.5 12",
  Q: "M0-12C-12-12-12 11 0 11C12 11 12-12 0-12ZM1.5 4L9.5 13",
  J: "M-1-12H6V5C6 14.5-7.5 14.5-7.5 5",
  9: "M7.5-4.5A7.5 7.5 0 1 0 7.5-4.4C8 9 2 14.5-6 11",
};

const GOLD = "#e2ab35";
const LINE = "#2a2330";
const SKIN = "#fbe0c3";
const ROBES = { S: ["#27477f", "#b8302f"], H: ["#b8302f", "#27477f"], D: ["#cf5a24", "#1f6a70"], C: ["#276b4b", "#7b3573"] };

function pip(suit, x, y, scale, upsideDown = false) {
  const turn = upsideDown ? " rotate(180)" : "";
  return `<path d="${PIPS[suit]}" fill="currentColor" stroke="none" transform="translate(${x} ${y}) scale(${scale})${turn}"/>`;
}

function bothEnds(half) {
  return `${half}<g transform="rotate(180 50 70)">${half}</g>`;
}

function corner(rank, suit) {
  return `<path d="${RANK_STROKES[rank]}" transform="translate(18 21)" fill="none" stroke="currentColor"
    stroke-width="4.6" stroke-linecap="round" stroke-linejoin="round"/>${pip(suit, 18, 51, 1.15)}`;
}

function spots(rank, suit) {
  if (rank === "A") return pip(suit, 52, 70, 2.15);
  const sides = [28, 56, 84, 112].flatMap((y) => [41, 59].map((x) => pip(suit, x + (y < 70 ? 1 : -1), y, 0.8, y > 70)));
  const middle = rank === "T" ? [42, 98] : [70];
  return [...sides, ...middle.map((y) => pip(suit, 50, y, 0.8, y > 70))].join("");
}

// Half of a court card: robe, hair, face, then what tells king from queen from jack.
function court(rank, suit) {
  const [robe, trim] = ROBES[suit];
  const hair = { K: "#e9e6e1", Q: suit === "S" || suit === "C" ? "#4a3029" : "#c9772b", J: "#d9a441" }[rank];
  const locks = {
    K: "M47 25C42 34 44 42 42 47Q60 54 78 47C76 42 78 34 73 25Z",
    Q: "M48 23C40 32 46 42 39 53Q60 60 81 53C74 42 80 32 72 23Z",
    J: "M48 25C43 32 43 41 46 44Q60 48 74 44C77 41 77 32 72 25Z",
  }[rank];
  const regalia = {
    K: `<path d="M50 38Q51 53 60 58Q69 53 70 38Q66 44 60 41Q54 44 50 38Z" fill="${hair}"/>
        <path d="M57 45.5H63" fill="none"/>
        <path d="M48 26L44 10L53 17L60 7L67 17L76 10L72 26Z" fill="${GOLD}"/>
        <path d="M47.5 22H72.5" fill="none"/><circle cx="60" cy="17" r="2" fill="${trim}"/>
        <path d="M86 54V19L88.5 12L91 19V54Z" fill="#dfe5ec"/><path d="M82 53H95V56.5H90.5V66H86.5V56.5H82Z" fill="${GOLD}"/>`,
    Q: `<path d="M49.5 33Q57 30 60 25Q63 30 70.5 33L71 24H49Z" fill="${hair}"/>
        <path d="M57 43Q60 41.5 63 43Q60 46 57 43Z" fill="#c42b3a" stroke="none"/>
        <path d="M49 25L46 15L54 19L60 12L66 19L74 15L71 25Q60 22 49 25Z" fill="${GOLD}"/>
        <g fill="#fff"><circle cx="46" cy="14" r="2"/><circle cx="60" cy="10.5" r="2.2"/><circle cx="74" cy="14" r="2"/></g>
        <path d="M87 64Q90 52 88 40M89 53Q93 51 94 46" fill="none" stroke="#276b4b" stroke-width="1.8"/>
        <g fill="${trim}"><circle cx="88" cy="32" r="3"/><circle cx="92" cy="36" r="3"/><circle cx="88" cy="40" r="3"/><circle cx="84" cy="36" r="3"/></g>
        <circle cx="88" cy="36" r="2" fill="${GOLD}"/>`,
    J: `<path d="M56.5 43Q60 45 63.5 43" fill="none"/>
        <path d="M64 18Q70 5 83 8Q80 18 66 22Z" fill="${GOLD}"/>
        <path d="M48 28C38 20 50 13 61 15C73 15 79 22 72 28Q60 24 48 28Z" fill="${trim}"/>
        <path d="M88 68V32" fill="none" stroke="#7a5126" stroke-width="2.2"/><path d="M88 20L92 31L88 36L84 31Z" fill="#dfe5ec"/>`,
  }[rank];
  return `<g stroke="${LINE}" stroke-width=".9" stroke-linejoin="round" stroke-linecap="round">
    <path d="${locks}" fill="${hair}"/>
    <path d="M31 70C32 57 40 52 52 48H68C80 52 87 57 88 70Z" fill="${robe}"/>
    <path d="M52 48L55 70H65L68 48Z" fill="${trim}"/>
    <path d="M52 48L55 70H49L45 51ZM68 48L65 70H71L75 51Z" fill="${rank === "K" ? "#fff" : GOLD}"/>
    <path d="M52 47Q60 59 68 47Z" fill="${rank === "Q" ? SKIN : "#fff"}"/>
    <path d="M50 25V36C50 44 55 48.5 60 48.5C65 48.5 70 44 70 36V25Z" fill="${SKIN}"/>
    <path d="M53 31.5Q55.5 30 58 31.5M62 31.5Q64.5 30 67 31.5M60 34L58.8 39H61" fill="none"/>
    <g fill="${LINE}" stroke="none"><circle cx="55.5" cy="34" r="1.3"/><circle cx="64.5" cy="34" r="1.3"/></g>
    ${regalia}<g color="#fff">${pip(suit, 40.5, 63, 0.42)}${pip(suit, 79, 63, 0.42)}</g></g>`;
}

function sheet(content) {
  return `<svg viewBox="0 0 100 140" aria-hidden="true">${content}</svg>`;
}

export function faceArt([rank, suit]) {
  const sash = `<path d="M12 70H88" stroke="${GOLD}" stroke-width="3" stroke-linecap="round"/>`;
  const middle = "KQJ".includes(rank) ? bothEnds(court(rank, suit)) + sash : spots(rank, suit);
  return sheet(middle + bothEnds(corner(rank, suit)));
}

export function backArt() {
  const lattice = [];
  for (let y = 20; y <= 120; y += 20) {
    for (let x = 20; x <= 80; x += 20) lattice.push(`M${x} ${y - 10}l10 10-10 10-10-10Z`);
  }
  return sheet(`<rect x="6" y="6" width="88" height="128" rx="5" fill="#8c2231"/>
    <path d="${lattice.join("")}" fill="#a32f3e" stroke="#e7b9a4" stroke-width=".8"/>
    <circle cx="50" cy="70" r="21" fill="#8c2231" stroke="${GOLD}" stroke-width="2.5"/>
    <g color="#fbeed6">${pip("S", 42, 70, 0.8)}${pip("D", 59, 70, 0.8)}</g>`);
}

export function suitArt(suit) {
  return `<svg viewBox="-11 -11 22 22" aria-hidden="true">${pip(suit, 0, 0, 1)}</svg>`;
}
