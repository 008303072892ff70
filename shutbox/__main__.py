"""`python -m shutbox`."""

import sys

from shutbox.cli import main

sys.exit(main())
