"""The baseline for photos: Pillow and one zxing-cpp scan each."""

import sys

import zxingcpp
from PIL import Image

for path in sys.argv[1:]:
    print(len(zxingcpp.read_barcodes(Image.open(path).convert("L"), zxingcpp.BarcodeFormat.QRCode)))
