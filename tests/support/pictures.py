"""Pictures for tests, all drawn here."""

import io
import zipfile
from random import Random

from PIL import Image, ImageDraw

import app.pictures.intake  # noqa: F401 - It teaches Pillow HEIC.
from tests.support.clients import refusal


def encoded(picture, format="PNG", **options):
    file = io.BytesIO()
    picture.save(file, format, **options)
    return file.getvalue()


def decoded(data):
    return Image.open(io.BytesIO(data))


def noise(size=(320, 240), seed=0):
    return Image.frombytes("RGB", size, Random(seed).randbytes(size[0] * size[1] * 3))


def plain(colour="red", size=(64, 48)):
    return encoded(Image.new("RGB", size, colour))


def floor_plan(size=(1200, 800)):
    """A hall on the left, and behind a wall a green vault."""
    picture = Image.new("RGB", (1200, 800), "#2b2f3a")
    pen = ImageDraw.Draw(picture)
    for box, floor in (
        ((60, 60, 560, 740), "#b9bec7"),
        ((640, 60, 1140, 380), "#3fae6a"),
        ((640, 440, 1140, 740), "#c79a5b"),
    ):
        pen.rectangle(box, floor, "#11131a", 10)
    for box in ((550, 180, 650, 260), (550, 550, 650, 630)):
        pen.rectangle(box, "#8a909c")
    for x, y in ((120, 120), (120, 600), (400, 620), (980, 120), (720, 640), (1000, 500)):
        pen.rectangle((x, y, x + 80, y + 70), "#5d6470", "#11131a", 4)
    return picture.resize(size)


def send(client, data, name="picture.png", **headers):
    return client.http.post(f"/r/{client.code}/pictures", files={"file": (name, data)}, headers=headers)


def upload(client, data, name="picture.png"):
    """Gives the picture's id."""
    response = send(client, data, name, accept="application/json")
    assert response.status_code == 201, refusal(response)
    return response.json()["picture"]


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", compression) as archive:
        for name, data in files.items():
            archive.writestr(name, data)
    return file.getvalue()
