/** A colour as a canvas stores it: red in the lowest byte, and opaque. */
export type Pixel = number;

export function pixelOf(hex: string): Pixel {
  const rgb = Number.parseInt(hex.slice(1), 16);
  return (0xff000000 | ((rgb & 0xff) << 16) | (rgb & 0xff00) | (rgb >> 16)) >>> 0;
}

export function cssOf(pixel: Pixel): string {
  return `rgb(${pixel & 0xff} ${(pixel >> 8) & 0xff} ${(pixel >> 16) & 0xff})`;
}

/** The colour so many 256ths of the way from a to b. Red and blue are mixed in one multiplication. */
export function mix(a: Pixel, b: Pixel, part: number): Pixel {
  const redAndBlue = (((a & 0xff00ff) * (256 - part) + (b & 0xff00ff) * part) >>> 8) & 0xff00ff;
  const green = (((a & 0xff00) * (256 - part) + (b & 0xff00) * part) >>> 8) & 0xff00;
  return (0xff000000 | redAndBlue | green) >>> 0;
}

function luminance(pixel: Pixel): number {
  const [red, green, blue] = [0, 8, 16].map((shift) => {
    const level = ((pixel >> shift) & 0xff) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

/** The ratio that WCAG defines. */
export function contrast(a: Pixel, b: Pixel): number {
  const [darker, lighter] = [luminance(a), luminance(b)].sort((x, y) => x - y);
  return (lighter + 0.05) / (darker + 0.05);
}

/** Returns the ink if it can be read on the ground, and otherwise black or white, one of which always can. */
export function legible(ink: string, ground: string): string {
  const isReadable = (colour: string) => contrast(pixelOf(colour), pixelOf(ground)) >= 4.5;
  return [ink, "#ffffff"].find(isReadable) ?? "#000000";
}
