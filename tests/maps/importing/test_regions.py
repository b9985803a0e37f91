"""Of a file that covers a region, only what a map can show is taken, and it is what osmium itself reads."""

import random

import osmium
import pytest
import shapely
from osmium.osm import mutable

from maps.importing import opl
from specs.errors import InputError

AWKWARD = ("", "a b", "x1 y2", "Nn5,n6", "w7@,w8", "a=b\n", "测量 %20%")


@pytest.mark.parametrize("seed", range(3))
def test_pages_hold_what_was_written(tmp_path, monkeypatch, seed):
    dice, written = random.Random(seed), []
    monkeypatch.setattr(opl, "_PAGE_BYTES", 500)

    def number():
        return dice.choice((-1, 1)) * dice.randrange(10 ** dice.randint(1, 14))

    with osmium.SimpleWriter(path := tmp_path / "any.osm") as writer:
        for kind in dice.choices(b"nwr", k=200):
            tags = {dice.choice(AWKWARD[1:]): dice.choice(AWKWARD) for _ in range(dice.randrange(3))}
            head, place, parts = {"id": number(), "tags": tags}, None, [number() for _ in range(dice.randrange(4))]
            if kind == opl.NODE:
                place, parts = [round(dice.uniform(-most, most), dice.randint(0, 7)) for most in (180, 90)], []
                writer.add_node(mutable.Node(location=tuple(place), **head))
            elif kind == opl.WAY:
                writer.add_way(mutable.Way(nodes=parts, **head))
            else:
                members = [(of, ref, dice.choice(AWKWARD)) for ref in parts for of in "nwr"]
                writer.add_relation(mutable.Relation(members=members, **head))
            written.append((kind, head["id"], bool(tags), place, parts))

    read, pages = [], list(opl.pages(path, "osm"))
    for page in pages:
        places = [(place / 1e7).tolist() if page.placed[row] else None for row, place in enumerate(page.places)]
        parts = iter(page.parts.tolist())
        split = [[next(parts) for _ in range(count)] for count in page.counts]
        read += zip(page.kinds, page.ids, page.tagged, places, split, strict=True)
    assert read == written and len(pages) > 5


def test_far_water_and_what_only_spans_the_map_are_taken(survey, monkeypatch):
    members = '<member type="way" ref="-1" role="outer"/><member type="way" ref="-2" role="outer"/>'
    path = survey.osm(
        "region.osm",
        ([(-4e4, -4e4), (4e4, -4e4), (4e4, 4e4)], {}),
        ([(4e4, 4e4), (-4e4, 4e4), (-4e4, -4e4)], {}),
        ([(-2e4, 100), (2e4, 100)], {"highway": "primary"}),
        (survey.box(5000, 5000, 5400, 5400), {"natural": "water"}),
        *((survey.box(x, 3000, x + 9, 3009), {"building": "house"}) for x in range(0, 1000, 50)),
        relations=f'<relation id="7">{members}<tag k="type" v="multipolygon"/><tag k="natural" v="heath"/></relation>',
    )
    monkeypatch.setattr("maps.importing.osm.MAX_NEAR", 3)
    document = survey.draft(path).document
    assert shapely.Polygon(document["fields"][0]["outline"]).area == 4000**2
    assert [abs(x) for x, _ in document["roads"]["primary"]["path"]] == [2000, 2000]
    assert shapely.Polygon(document["water"]["lakes"][0]["outline"]).area == pytest.approx(400**2, rel=0.01)

    monkeypatch.setattr("maps.importing.osm.MAX_NEAR", 2)
    with pytest.raises(InputError, match="over the limit of 2 trees, ways and areas"):
        survey.draft(path)


def test_deleted_ways_and_nodes_with_no_place_are_left_out(survey):
    path = survey.osm("history.osm", *(([(0, y), (99, y)], {"highway": "track"}) for y in (0, 50)))
    lost = '<node id="5"><tag k="natural" v="tree"/></node><node id="6" lon="200" lat="60"/></osm>'
    path.write_text(path.read_text().replace('<way id="-1"', '<way id="-1" visible="false"').replace("</osm>", lost))
    document = survey.draft(path).document
    assert [road["path"][0][1] for road in document["roads"].values()] == [50] and not document["trees"]


def test_the_objects_of_all_files_count_toward_their_limit(survey, monkeypatch):
    paths = [survey.osm(f"{name}.osm", ([(0, 0), (99, 0)], {"highway": "track"})) for name in "abc"]
    monkeypatch.setattr("maps.importing.osm.MAX_OBJECTS", 6)
    assert len(survey.draft(*paths[:2]).document["roads"]) == 1
    with pytest.raises(InputError, match=r"^\S.*c\.osm: the import is over the limit of 6 nodes, ways and relations"):
        survey.draft(*paths)


def test_a_file_that_breaks_off_is_refused_with_the_cause(survey):
    path = survey.osm("cut.osm", *(([(0, y), (99, y)], {"highway": "track"}) for y in range(20_000)))
    path.write_bytes(path.read_bytes()[:-30])
    with pytest.raises(
        InputError, match=r"cut\.osm: cannot be read as OpenStreetMap data: XML parsing error at line 1"
    ):
        survey.draft(path)
