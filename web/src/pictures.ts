import type { Data, Palette, Shape } from "./data";

/** Draws states from the page's one list of distinct shapes. */
export class Pictures {
  private readonly offsets: Int32Array;

  constructor(private readonly data: Data) {
    this.offsets = new Int32Array(data.labels.length);
    for (let state = 1; state < this.offsets.length; state++) {
      this.offsets[state] = this.offsets[state - 1] + 2 + data.pictures[this.offsets[state - 1]];
    }
  }

  size(state: number): [width: number, height: number] {
    return this.data.sizes[this.data.pictures[this.offsets[state] + 1]];
  }

  /** Draws a state centred on the origin. */
  draw(pen: CanvasRenderingContext2D, state: number, palette: Palette): void {
    const { pictures, shapes } = this.data;
    const [width, height] = this.size(state);
    const first = this.offsets[state] + 2;
    pen.save();
    pen.translate(-width / 2, -height / 2);
    pen.lineCap = "round";
    pen.textAlign = "center";
    for (let i = first; i < first + pictures[first - 2]; i++) drawShape(pen, shapes[pictures[i]], palette);
    pen.restore();
  }
}

function drawShape(pen: CanvasRenderingContext2D, shape: Shape, palette: Palette): void {
  pen.fillStyle = pen.strokeStyle = palette.roles[shape[1]];
  pen.beginPath();
  switch (shape[0]) {
    case "rect":
      pen.roundRect(shape[2], shape[3], shape[4], shape[5], shape[6]);
      pen.fill();
      break;
    case "disc":
      pen.arc(shape[2], shape[3], shape[4], 0, 2 * Math.PI);
      pen.lineWidth = shape[5];
      if (shape[5] > 0) pen.stroke();
      else pen.fill();
      break;
    case "line":
      pen.moveTo(shape[2], shape[3]);
      pen.lineTo(shape[4], shape[5]);
      pen.lineWidth = shape[6];
      pen.stroke();
      break;
    case "text":
      pen.font = `${shape[6] ? "bold " : ""}${shape[4]}px "Liberation Sans", Arial, sans-serif`;
      pen.fillText(shape[5], shape[2], shape[3] + 0.35 * shape[4]);
  }
}
