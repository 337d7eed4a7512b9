"""The steps that turn the sources into a static site; `build.py` hands over to this package."""
