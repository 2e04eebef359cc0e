"""The time of a version, in words."""

from datetime import date, datetime


def when(nanoseconds: int) -> str:
    """`today at 19:05`, `on 3 Jan 2027 at 19:05`."""
    moment = datetime.fromtimestamp(nanoseconds / 1e9)
    days = {0: "today", 1: "yesterday"}
    day = days.get((date.today() - moment.date()).days, f"on {moment.day} {moment:%b %Y}")
    return f"{day} at {moment:%H:%M}"
