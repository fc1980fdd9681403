"""Fill a folder with sharp 12-megapixel photos of four slips each."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parent.parent / "tests"))

from photos import link, photo

folder, count = Path(sys.argv[1]), int(sys.argv[2])
folder.mkdir()
for number in range(count):
    links = [link(4 * number + at) for at in range(4)]
    photo(links, side=400, seed=number, size=(4000, 3000)).save(folder / f"{number:02}.jpg")
