"""Read wend's requests and write the replies, each a line of JSON. driver.go is the other end."""

from __future__ import annotations

import gc
import json
import os
import sys
import threading
import time
import traceback
from types import FrameType
from typing import Any, NoReturn

from wend_file import File
from wend_names import InterfaceError
from wend_properties import specification_of
from wend_results import MisuseError
from wend_rules import Rules, advice_on_hashing


class Server:
    """Keeps the pipes to itself, so that the user's code reads nothing, and prints to standard error."""

    rules: Rules  # from the first request on

    def __init__(self) -> None:
        self.requests, self.replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
        self.writing = threading.Lock()
        self.send({})  # only now may wend send more, or some of it could be left in the buffer of sys.stdin
        os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
        os.dup2(2, 1)
        self.served = 0
        self.is_busy = False

    def send(self, reply: dict[str, Any] | None, payload: bytes = b"") -> None:
        """Write a reply and the bytes that follow it. None is an empty line, which says that work goes on."""
        line = b"" if reply is None else json.dumps(reply).encode()
        with self.writing:
            self.replies.write(line + b"\n" + payload)
            self.replies.flush()

    def serve(self) -> None:
        for line in self.requests:
            request, payload = json.loads(line), b""
            self.served, self.is_busy = self.served + 1, True
            try:
                value, payload = self.handle(request)
                reply = {"value": value, "bytes": len(payload)}
            except BaseException as error:
                reply = self.failure(error)
            self.is_busy = False
            self.send(reply, payload)

    def handle(self, request: dict[str, Any]) -> tuple[Any, bytes]:
        ask = request["ask"]
        if ask == "moves":
            return self.rules.expand(request["states"])
        if ask == "parse":
            return self.rules.parse(request["text"]), b""
        if ask == "read_move":
            return self.rules.read_move(request["states"], request["text"]), b""
        if ask == "specification":
            self.rules.function = ""
            return specification_of(self.rules.file), b""
        if ask == "load":
            o = request["options"]
            self.rules = Rules(File(o["path"]))
            threading.Thread(target=self.watch, args=(o["patience"],), daemon=True).start()
            return self.rules.load(o["settings"] or {}, o["from"], only_states=o["onlyStates"]), b""
        return self.rules.answer(ask, request["states"]), b""

    def failure(self, error: BaseException) -> dict[str, Any]:
        """Word an exception as one line, with the innermost place in the user's own code."""
        if isinstance(error, InterfaceError):
            return {"error": str(error)}
        lines: list[tuple[str, int | None]] = [(f.f_code.co_filename, n) for f, n in traceback.walk_tb(error.__traceback__)]
        message = ": ".join(filter(None, [type(error).__name__, " ".join(str(error).split())]))
        if isinstance(error, SyntaxError) and error.filename:
            lines, message = [*lines, (error.filename, error.lineno)], f"{type(error).__name__}: {error.msg}"
        place = self.rules.file.place(reversed(lines))
        if isinstance(error, MisuseError):
            message = str(error)
        elif isinstance(error, SystemExit) and not self.rules.function:
            message = 'the file exits as it loads: put that under if __name__ == "__main__"'
        elif not place:
            message = advice_on_hashing(error) or message
        call = f", in {self.rules.call()}" if self.rules.function else ""
        place = place or self.rules.file.place_of(self.rules.function)
        return {"error": f"{place}: {message}{call}", "option": error.option if isinstance(error, MisuseError) else ""}

    def watch(self, patience: float) -> None:
        """Tell wend that work goes on, or where it has stuck. It counts ticks, so that time spent suspended is not counted."""
        ticks, seen, stuck_for = 8, None, 0
        while stuck_for < ticks:
            time.sleep(patience / ticks)
            now = self.served, id(self.rules.argument)
            stuck_for, seen = stuck_for + 1 if self.is_busy and now == seen else 0, now
            if self.is_busy:
                self.send(None)
        frame: FrameType | None = sys._current_frames().get(threading.main_thread().ident or 0)
        place = self.rules.file.place((f.f_code.co_filename, n) for f, n in traceback.walk_stack(frame))
        work = self.rules.call() if self.rules.function else "loading the file"
        self.send({"error": f"{place or self.rules.file.place_of(self.rules.function)}: {work}", "stuck": True})
        os._exit(1)


def main() -> NoReturn:
    gc.set_threshold(50_000)  # states are kept for good, so to look among them often for garbage is a waste
    Server().serve()
    os._exit(0)  # without the time that it takes to free them
