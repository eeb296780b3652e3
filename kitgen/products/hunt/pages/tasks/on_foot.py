"""The station sheets of tasks that are done on one's feet. They hold only the key; the rest is in `accessories.py`."""

from kitgen.paper.artwork.brief import Brief
from kitgen.paper.artwork.handout_pages import bold, cells, left_of, plain, plate, top_of, write_all
from kitgen.paper.draw.geometry import Box
from kitgen.paper.draw.sketch import Sketch
from kitgen.products.hunt.hunt import Station
from kitgen.products.hunt.pages.pictograms import draw_emoji, draw_prop
from kitgen.products.hunt.pages.tasks.legend import key_gallery, props_label
from kitgen.products.hunt.props import prop_name
from kitgen.products.hunt.task import Task
from kitgen.products.hunt.tasks.on_foot import Interview, Mime
from kitgen.support.resources import content


def draw_key(sketch: Sketch, brief: Brief, station: Station, task: Task, box: Box) -> None:
    key_gallery(sketch, brief, station, box, props_label)


def draw_interview(sketch: Sketch, brief: Brief, station: Station, task: Interview, box: Box) -> None:
    """The things to ask about, by the names that the witness's part gives them, over the key."""
    asked, room = top_of(box, 27)
    plate(sketch, brief, asked)
    for prop, cell in zip(task.props, cells(asked.inset(2), len(task.props), len(task.props), 1), strict=True):
        draw_named_prop(sketch, brief, prop, cell)
    key_gallery(sketch, brief, station, room, props_label)


def draw_named_prop(sketch: Sketch, brief: Brief, prop: str, box: Box) -> None:
    picture, name = top_of(box, box.height - 7.5, 0.5)
    draw_prop(sketch, brief, prop, picture)
    write_all(sketch, list(dict.fromkeys(prop_name(prop, each) for each in brief.languages)), name, plain(brief, 9))


def draw_act(sketch: Sketch, brief: Brief, mime: Mime, act: str, box: Box) -> None:
    """Something to mime, beside its picture if it has one."""
    if emoji := content("hunt_props.yaml")["mimes"].get(act):
        picture, box = left_of(box, min(box.height, box.width / 3), 1.5)
        draw_emoji(sketch, emoji, picture)
    words = brief.says(f"hunt_words.{mime.repertoire}.{act}")
    write_all(sketch, words, box, bold(brief, 11), "left" if emoji else "centre")


def draw_mime(sketch: Sketch, brief: Brief, station: Station, mime: Mime, box: Box) -> None:
    def act_label(sketch: Sketch, brief: Brief, label: str, tag: Box) -> None:
        draw_act(sketch, brief, mime, label, tag.inset(3, 1))

    key_gallery(sketch, brief, station, box, act_label, widest=3)
