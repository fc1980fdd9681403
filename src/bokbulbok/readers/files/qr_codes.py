"""The QR codes in an image. Pillow and zxing-cpp are loaded here, so only for a photo."""

import struct
import sys
import warnings
from collections.abc import Iterator
from importlib import import_module
from typing import IO

import zxingcpp
from PIL import Image, ImageFilter, ImageOps

from bokbulbok.errors import IllegalArgumentError
from bokbulbok.messages import Text
from bokbulbok.messages.photos import PhotoText
from bokbulbok.official.slips import has_link
from bokbulbok.readers.files.photos import Code

MAX_MEGAPIXELS = 120
# Doubling a larger photo would take gigabytes, and its codes are not short of pixels.
_MAX_ENLARGED_MEGAPIXELS = 52

_HEIC_LIBRARY = "pi_heif" if sys.version_info < (3, 15) else "pillow_heif"
_QR = zxingcpp.BarcodeFormats(zxingcpp.BarcodeFormat.QRCodeModel2)


# Pillow warns from 89 megapixels. The limit here is checked before any pixel is decoded.
warnings.filterwarnings("ignore", module="PIL")


def find_codes(name: Text, photo: str | IO[bytes], is_heic: bool) -> list[Code]:
    """Return the photo's codes, each once, and one with no text for each that stays unreadable."""
    image = _grey(name, photo, is_heic)
    codes = _scan(image)
    if _unreadable(codes) or not any(has_link(code.text or "") for code in codes):
        for variant in _variants(image):
            codes += _scan(variant)
    return [
        *{code.text: code for code in codes if code.text is not None}.values(),
        *_unreadable(codes),
    ]


def _grey(name: Text, photo: str | IO[bytes], is_heic: bool) -> Image.Image:
    """Return the photo upright and in grey, with anything transparent made white."""
    if is_heic:
        import_module(_HEIC_LIBRARY).register_heif_opener()
    too_large = IllegalArgumentError(PhotoText.TOO_LARGE(file=name, most=MAX_MEGAPIXELS))
    try:
        with Image.open(photo, formats=["HEIF"] if is_heic else ["JPEG", "PNG", "WEBP"]) as image:
            if image.width * image.height > MAX_MEGAPIXELS * 10**6:
                raise too_large
            image.draft("L", None)  # A JPEG can then leave its colours undecoded.
            ImageOps.exif_transpose(image, in_place=True)
            if not image.has_transparency_data:
                return image.convert("L")
            grey, alpha = image.convert("RGBA").convert("LA").split()
            return Image.composite(grey, Image.new("L", grey.size, "white"), alpha)
    except IllegalArgumentError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except (OSError, ValueError, SyntaxError, EOFError, RuntimeError, struct.error):
        raise IllegalArgumentError(PhotoText.DAMAGED(file=name)) from None


def _variants(image: Image.Image) -> Iterator[Image.Image]:
    yield image.filter(ImageFilter.UnsharpMask(radius=2, percent=200, threshold=0))
    if image.width * image.height <= _MAX_ENLARGED_MEGAPIXELS * 10**6:
        enlarged = image.resize((image.width * 2, image.height * 2), Image.Resampling.BICUBIC)
        yield enlarged
        yield enlarged.filter(ImageFilter.UnsharpMask(radius=4, percent=200, threshold=0))


def _scan(image: Image.Image) -> list[Code]:
    codes = []
    for found in zxingcpp.read_barcodes(image, _QR, return_errors=True):
        at = found.position
        corners = at.top_left, at.top_right, at.bottom_right, at.bottom_left
        places = [(corner.x / image.width, corner.y / image.height) for corner in corners]
        codes.append(Code(found.text if found.valid else None, places))
    return codes


def _unreadable(codes: list[Code]) -> list[Code]:
    """One code can give several errors, even after another pass has read it: match by position."""
    known = [code for code in codes if code.text is not None]
    read = len(known)
    for code in codes:
        if code.text is None and not any(map(code.touches, known)):
            known.append(code)
    return known[read:]
