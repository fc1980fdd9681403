import sys

from bokbulbok.cli import main

sys.exit(main())
