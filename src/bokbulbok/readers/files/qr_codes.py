"""The QR codes in an image. Pillow and zxing-cpp are loaded here, so only for a photo."""

import io
import warnings
from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import cast

import zxingcpp
from PIL import ExifTags, Image, ImageFilter, ImageOps, ImageSequence

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages.files import PhotoText
from bokbulbok.readers.files import photos
from bokbulbok.readers.files.photos import MAX_MEGAPIXELS, Code, Photo, format_of, photo_name

# Doubling a larger photo would take gigabytes, and its codes are not short of pixels.
_MAX_ENLARGED_MEGAPIXELS = 52
# zxing-cpp takes no image with a side over 65,535.
_MAX_SIDE = 60_000
_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)

# Pillow warns from 89 megapixels. The limit here is checked before any pixel is decoded.
warnings.filterwarnings("ignore", module="PIL")


def find_codes(photo: Photo) -> list[Code] | IllegalArgumentError:
    """Return the photo's codes, each once, or the reason that it could not be opened."""
    name = photo_name(photo)
    stream = photo if isinstance(photo, str) else io.BytesIO(photo.content)
    format = format_of(photos.start_of(photo) if isinstance(photo, str) else photo.content)
    if format == "HEIF":
        import pillow_heif

        pillow_heif.register_heif_opener()
    codes, pixels = [], 0
    try:
        with Image.open(stream, formats=[format] if format else []) as image:
            # A scanner saves several pages in one TIFF.
            for page in ImageSequence.Iterator(image) if format == "TIFF" else [image]:
                pixels += page.width * page.height
                if pixels > MAX_MEGAPIXELS * 10**6:
                    raise Image.DecompressionBombError
                codes += _codes_in(_upright(_grey(page), page))
    except Image.DecompressionBombError:
        return IllegalArgumentError(PhotoText.TOO_LARGE(file=name, most=MAX_MEGAPIXELS))
    except Exception:  # noqa: BLE001 - a damaged file can make a decoder raise anything
        return IllegalArgumentError(PhotoText.DAMAGED(file=name))
    return codes


def _codes_in(image: Image.Image) -> list[Code]:
    codes = _scan(image)
    if photos.needs_a_closer_scan(codes):
        for variant in _variants(image):
            codes += _scan(variant)
    return photos.each_once(codes)


def _grey(image: Image.Image) -> Image.Image:
    """Return the image in eight bits of grey, with anything transparent made white."""
    image.draft("L", None)  # A JPEG can then leave its colours undecoded.
    if image.mode[0] in "IF":  # Converting would clip these deeper greys, not scale them.
        deep = image.convert("F")
        brightest = cast(float, deep.getextrema()[1]) or 1
        return deep.point(lambda level: level * (255 / brightest)).convert("L")
    if not image.has_transparency_data:
        return image.convert("L")
    grey, alpha = image.convert("RGBA").convert("LA").split()
    return Image.composite(grey, Image.new("L", grey.size, "white"), alpha)


def _upright(grey: Image.Image, photo: Image.Image) -> Image.Image:
    with suppress(Exception):  # Broken EXIF data must not cost a slip.
        grey.getexif()[ExifTags.Base.Orientation] = photo.getexif()[ExifTags.Base.Orientation]
        ImageOps.exif_transpose(grey, in_place=True)
    return grey


def _variants(image: Image.Image) -> Iterator[Image.Image]:
    yield image.filter(ImageFilter.UnsharpMask(radius=2, percent=200, threshold=0))
    if image.width * image.height <= _MAX_ENLARGED_MEGAPIXELS * 10**6:
        enlarged = image.resize((image.width * 2, image.height * 2), Image.Resampling.BICUBIC)
        yield enlarged
        yield enlarged.filter(ImageFilter.UnsharpMask(radius=4, percent=200, threshold=0))


def _scan(image: Image.Image) -> list[Code]:
    """Return the codes found in one pass. A very long screenshot is cut into overlapping parts."""
    codes, step = [], _MAX_SIDE - min(*image.size, _MAX_SIDE // 2)
    for left, top in product(range(0, image.width, step), range(0, image.height, step)):
        box = left, top, min(left + _MAX_SIDE, image.width), min(top + _MAX_SIDE, image.height)
        part = image if box == (0, 0, *image.size) else image.crop(box)
        for found in zxingcpp.read_barcodes(part, _QR, return_errors=True):
            at = found.position
            corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
            places = [((left + c.x) / image.width, (top + c.y) / image.height) for c in corners]
            is_cut = part is not image and len(set(places)) == 1  # The next part has it whole.
            codes += [] if is_cut else [Code(found.text if found.valid else None, places)]
    return codes
