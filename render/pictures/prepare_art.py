"""prepare_art.py COLOR_FONT LINE_FONT FLAT_FONT NAMES

Writes the emoji that both fonts have as a COLRv0 font of opaque layers, and lists their names.
Printers refuse transparency, and Debian's FreeType cannot read the gradients of COLRv1.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from fontTools import unicodedata
from fontTools.fontBuilder import FontBuilder
from fontTools.misc.transform import Identity, Transform
from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.tables.otTables import Paint, PaintFormat

LEAST_ALPHA = 0.6  # a fainter layer is a shadow or a shine, and is left out
COMET = 0x2604  # which has little else, so it gets no colours

Color = tuple[float, ...]  # red, green, blue and alpha, from 0 to 1


class Layer(NamedTuple):
    glyph: str
    transform: Transform
    color: Color


def color_at(font: TTFont, stop: Any) -> Color:
    color = font["CPAL"].palettes[0][stop.PaletteIndex]
    return color.red / 255, color.green / 255, color.blue / 255, color.alpha / 255 * stop.Alpha


def mean_color(font: TTFont, paint: Paint) -> Color:
    """A gradient's stops count by how opaque they are."""
    while hasattr(paint, "Paint"):
        paint = paint.Paint
    stops = paint.ColorLine.ColorStop if hasattr(paint, "ColorLine") else [paint]
    colors = [color_at(font, stop) for stop in stops]
    alpha = sum(color[3] for color in colors)
    levels = [sum(color[i] * color[3] for color in colors) / (alpha or 1) for i in range(3)]
    return *levels, alpha / len(colors)


def opaque(color: Color) -> Color:
    return *(round(level * 255) / 255 for level in color[:3]), 1


def transform_of(paint: Paint) -> Transform:
    if paint.Format in (PaintFormat.PaintColrLayers, PaintFormat.PaintColrGlyph):
        return Identity
    if paint.Format == PaintFormat.PaintTransform:
        return Transform(*(getattr(paint.Transform, n) for n in "xx yx xy yy dx dy".split()))
    if paint.Format == PaintFormat.PaintTranslate:
        return Identity.translate(paint.dx, paint.dy)
    x, y = getattr(paint, "centerX", 0), getattr(paint, "centerY", 0)
    scales = [paint.scale] if hasattr(paint, "scale") else [paint.scaleX, paint.scaleY]
    return Identity.translate(x, y).scale(*scales).translate(-x, -y)


def layers_of(font: TTFont, paint: Paint, transform: Transform) -> Iterator[Layer]:
    if paint.Format == PaintFormat.PaintGlyph:
        yield Layer(paint.Glyph, transform, mean_color(font, paint.Paint))
    elif paint.Format == PaintFormat.PaintComposite:
        is_group = paint.BackdropPaint.Format == PaintFormat.PaintSolid  # which gives its opacity
        if not is_group:
            yield from layers_of(font, paint.BackdropPaint, transform)
        elif mean_color(font, paint.BackdropPaint)[3] >= LEAST_ALPHA:
            yield from layers_of(font, paint.SourcePaint, transform)
    else:
        for child in paint.getChildren(font["COLR"].table):
            yield from layers_of(font, child, transform.transform(transform_of(paint)))


def outline_of(glyphs: Any, layer: Layer) -> Any:
    recording = DecomposingRecordingPen(glyphs)
    glyphs[layer.glyph].draw(recording)
    pen = TTGlyphPen(None)
    recording.replay(TransformPen(pen, layer.transform))
    return pen.glyph()


def flatten(font: TTFont, codes: list[int]) -> TTFont:
    records = font["COLR"].table.BaseGlyphList.BaseGlyphPaintRecord
    paints = {record.BaseGlyph: record.Paint for record in records}
    cmap, glyphs = font.getBestCmap(), font.getGlyphSet()
    outlines = {name: TTGlyphPen(None).glyph() for name in [".notdef", *map(cmap.get, codes)]}
    palette: dict[Color, int] = {}
    stacks: dict[str, list[tuple[str, int]]] = {}
    for code in codes:
        for layer in layers_of(font, paints[cmap[code]], Identity):
            if layer.color[3] < LEAST_ALPHA or code == COMET:
                continue
            name = f"{layer.glyph}{tuple(layer.transform)}"
            if name not in outlines:
                outlines[name] = outline_of(glyphs, layer)
            index = palette.setdefault(opaque(layer.color), len(palette))
            stacks.setdefault(cmap[code], []).append((name, index))

    flat = FontBuilder(font["head"].unitsPerEm)
    flat.font.recalcTimestamp = False  # so that builds repeat
    flat.updateHead(created=font["head"].created, modified=font["head"].modified)
    flat.setupGlyphOrder(list(outlines))
    flat.setupCharacterMap({code: cmap[code] for code in codes})
    flat.setupGlyf(outlines)
    flat.setupHorizontalMetrics({name: (0, glyph.xMin) for name, glyph in outlines.items()})
    flat.setupHorizontalHeader(ascent=font["hhea"].ascent, descent=font["hhea"].descent)
    flat.setupNameTable({"familyName": "Flat Emoji", "styleName": "Regular"})
    flat.setupPost(keepGlyphNames=False)
    flat.setupCOLR(stacks, version=0)
    flat.setupCPAL([list(palette)])
    return flat.font


def is_picture(code: int) -> bool:
    """Letters for flags, skin tones, hair and tags are only parts of other emoji."""
    parts = [(0x1F1E6, 0x1F1FF), (0x1F3FB, 0x1F3FF), (0x1F9B0, 0x1F9B3), (0xE0000, 0x10FFFF)]
    return (
        code > 0xA0
        and unicodedata.category(chr(code))[0] != "M"
        and unicodedata.category(chr(code)) != "Cf"
        and not any(first <= code <= last for first, last in parts)
    )


def name_lines(codes: list[int]) -> Iterator[str]:
    for code in codes:
        if name := unicodedata.name(chr(code), ""):
            yield f"{name.lower().replace(' ', '-')} {code:x}\n"


def main(color_path: str, line_path: str, flat_path: str, names_path: str) -> None:
    font = TTFont(color_path)
    shared = font.getBestCmap().keys() & TTFont(line_path).getBestCmap().keys()
    codes = sorted(filter(is_picture, shared))
    flatten(font, codes).save(flat_path)
    Path(names_path).write_text("".join(name_lines(codes)), encoding="ascii")


if __name__ == "__main__":
    main(*sys.argv[1:])
