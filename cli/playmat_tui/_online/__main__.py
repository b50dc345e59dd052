"""What a host runs for each tab of a browser."""

import os

from .joining import join_table

if __name__ == "__main__":
    join_table(os.environ["PLAYMAT_LINK"], in_browser=True)
