// The result as a picture to share, drawn with the page's own art and colours.
import { day, money, say, t } from "../../words";
import { nameOf, tellCount, tellResult } from "../describe";
import type { Game } from "../log";
import { standings } from "../rules/standings";

const WIDTH = 1080;
const ROW = 124;
const [NIGHT, HORIZON, CARD, LINE] = ["#0d0b24", "#3a1655", "#1c1840", "#4b4490"];
const [IVORY, GOLD, MUTED] = ["#fff8e7", "#ffc94d", "#bdb5e3"];

/** `art` holds the skyline and each seat's token, as they are styled on the page. */
export async function drawCard(game: Game, art: Element): Promise<Blob> {
  const { head } = game;
  await document.fonts.load("40px Righteous").catch(() => {});
  const ranked = standings(game);
  const canvas = document.createElement("canvas");
  const height = Math.max(WIDTH, 660 + ranked.length * ROW);
  Object.assign(canvas, { width: WIDTH, height });
  const pen = canvas.getContext("2d") as CanvasRenderingContext2D;
  const write = (
    text: string,
    x: number,
    y: number,
    size: number,
    colour: string,
    room: number,
  ) => {
    pen.font = `${size}px Righteous, system-ui, sans-serif`;
    const letters = [...text];
    const shown = () => letters.join("") + (letters.length < [...text].length ? "…" : "");
    while (letters.length && pen.measureText(shown()).width > room * 1.25) letters.pop();
    pen.fillStyle = colour;
    pen.fillText(shown(), x, y, room);
  };
  const box = (x: number, y: number, width: number, tall: number, radius: number) => {
    pen.beginPath();
    pen.roundRect(x, y, width, tall, radius);
    pen.fill();
  };

  const sky = pen.createLinearGradient(0, height / 4, 0, height);
  sky.addColorStop(0, NIGHT);
  sky.addColorStop(1, HORIZON);
  pen.fillStyle = sky;
  pen.fillRect(0, 0, WIDTH, height);
  Object.assign(pen, { textAlign: "center", textBaseline: "middle" });
  Object.assign(pen, { shadowColor: "#ff4fa3", shadowBlur: 36 });
  write(t("title"), WIDTH / 2, 120, 104, IVORY, 960);
  pen.shadowBlur = 0;
  write(`${say(`edition.${head.edition}`)} · ${day(head.played)}`, WIDTH / 2, 215, 36, MUTED, 960);
  write(tellResult(head, ranked), WIDTH / 2, 330, 80, GOLD, 960);

  const tokens = art.querySelectorAll<SVGSVGElement>(".token");
  const first = 420 + (height - 660 - ranked.length * ROW) / 2;
  for (const [n, standing] of ranked.entries()) {
    const { seat, money: total, place } = standing;
    const token = tokens[head.players.findIndex((player) => player.seat === seat)];
    const [top, middle] = [first + n * ROW, first + n * ROW + 50];
    pen.fillStyle = CARD;
    box(60, top, 960, ROW - 16, 24);
    Object.assign(pen, { strokeStyle: place === 1 ? GOLD : LINE, lineWidth: place === 1 ? 5 : 2 });
    pen.stroke();
    pen.fillStyle = getComputedStyle(token).fill;
    box(
      84,
      top + 88,
      (912 * Math.max(0, total)) / Math.max(1, ...ranked.map((standing) => standing.money)),
      8,
      4,
    );
    drawArt(pen, token, 148, middle - 26, 52);
    pen.textAlign = "center";
    write(String(place), 106, middle, 40, place === 1 ? GOLD : MUTED, 50);
    pen.textAlign = "left";
    write(nameOf(head, seat), 222, middle, 50, IVORY, 270);
    pen.textAlign = "right";
    write(tellCount(standing, head.tie_break), 725, middle + 4, 28, MUTED, 220);
    write(money(total), 992, middle, 54, IVORY, 255);
  }
  for (const [n, building] of art.querySelectorAll<SVGSVGElement>(".building").entries()) {
    drawArt(pen, building, (n * WIDTH) / 6, height - WIDTH / 8, WIDTH / 6);
  }
  return new Promise((done, fail) => canvas.toBlob((blob) => (blob ? done(blob) : fail())));
}

/** Shape by shape, since an SVG drawn as an image would lose the page's styles. */
function drawArt(
  pen: CanvasRenderingContext2D,
  svg: SVGSVGElement,
  x: number,
  y: number,
  width: number,
) {
  const scale = width / svg.viewBox.baseVal.width;
  pen.save();
  pen.transform(scale, 0, 0, scale, x, y);
  for (const shape of svg.querySelectorAll("path, circle")) {
    const path = new Path2D(shape.getAttribute("d") ?? "");
    if (shape instanceof SVGCircleElement) {
      path.arc(shape.cx.baseVal.value, shape.cy.baseVal.value, shape.r.baseVal.value, 0, 7);
    }
    const { fill, stroke, strokeWidth, strokeDasharray, opacity } = getComputedStyle(shape);
    Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, globalAlpha: Number(opacity) });
    Object.assign(pen, { lineWidth: parseFloat(strokeWidth), lineCap: "round", lineJoin: "round" });
    pen.setLineDash(strokeDasharray.match(/[\d.]+/g)?.map(Number) ?? []);
    if (fill !== "none") pen.fill(path);
    if (stroke !== "none") pen.stroke(path);
  }
  pen.restore();
}
