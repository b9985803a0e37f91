"""A program that writes an OpenStreetMap file to standard output as OPL, osmium's text of one object to a line.

Handing osmium's objects to Python one by one would take several times as long, and in a process of its own it can be
stopped at any moment.
"""

import sys

import osmium

if __name__ == "__main__":
    try:
        source = osmium.io.Reader(osmium.io.File(*sys.argv[1:]), osmium.osm.NODE | osmium.osm.WAY | osmium.osm.RELATION)
        with source, osmium.SimpleWriter(osmium.io.File("-", "opl,add_metadata=version")) as writer:
            osmium.apply(source, writer)
    except (RuntimeError, ValueError, IndexError, osmium.InvalidLocationError) as error:
        sys.exit(str(error))
