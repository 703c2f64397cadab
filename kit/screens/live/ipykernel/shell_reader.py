"""Lets the kit's widgets be heard while the kernel is busy. This uses ipykernel's insides.

A kernel handles one shell message at a time, so a key pressed during a running cell waits for the
cell to end. This reader stands in front of the kernel's receiver, takes the messages meant for the
kit's widgets, and passes on everything else untouched and in order. It also answers what a page
asks when it connects, so that a game lives through a reconnect or a second tab.
"""

import logging
import threading
from collections.abc import Callable
from typing import Any

import zmq

from kit.screens.live.kernel import Handler, Unsupported

Message = dict[str, Any]
MOST_OWED = 60
_RESTORE = "jupyter.widget.control"

log = logging.getLogger(__name__)


class ShellReader:
    """Delivers widget messages at once. Handlers may be called on any thread."""

    def __init__(self, kernel: Any, on_handled: Callable[[], None]) -> None:
        self.handlers: dict[str, Handler] = {}
        self.on_cell_queued: Callable[[], None] = lambda: None
        self._kernel = kernel
        self._on_handled = on_handled
        self._busy_with: Message | None = None
        self._owed: list[Message] = []
        self._status_lock = threading.RLock()
        self._socket_lock = threading.RLock()
        self._may_pump = False
        self._restoring: set[str] = set()  # the comms on which pages ask for every widget's state
        try:
            self._stream = kernel.shell_stream
            self._forward = self._stream._recv_callback
            # ipykernel 7 reads the shell socket on a thread of its own; 6 on the main thread.
            self.needs_pumping = getattr(kernel, "shell_channel_thread", None) is None
            for needed in (self._forward, kernel._publish_status, kernel.set_parent):
                if not callable(needed):
                    raise AttributeError("the kernel has no receiver")
            if self.needs_pumping:
                self._install()
            else:
                self._stream.io_loop.add_callback(self._install)
        except AttributeError as error:
            raise Unsupported(str(error)) from None

    def _install(self) -> None:
        self._stream.on_recv(self._receive, copy=False)

    def request(self) -> Message:
        """The message that the kernel is working on."""
        return dict(self._kernel.get_parent("shell"))

    def is_busy(self) -> bool:
        """Whether a cell or a game has the main thread."""
        return self._busy_with is not None

    def set_busy(self, request: Message | None) -> None:
        """Say that the main thread has started on `request` or, with None, is about to be free."""
        with self._socket_lock:
            self._may_pump = request is not None
        with self._status_lock:
            self._publish_owed()
            self._busy_with = request
        if request is not None:
            self._kernel.__dict__.pop("_abort_queues", None)

    def keep_queued_cells(self) -> None:
        """Let the cells that are waiting run, although the running one is about to be stopped."""
        self._kernel._abort_queues = lambda *args: None

    def pump(self) -> None:
        """On ipykernel 6, read the socket in place of the main thread's event loop."""
        with self._socket_lock:
            socket = self._stream.socket
            while self._may_pump and socket.getsockopt(zmq.EVENTS) & zmq.POLLIN:
                self._receive(socket.recv_multipart(copy=False))

    def run_on_main_thread(self, work: Callable[[], None], cell: Message) -> None:
        """Call `work` when the kernel is free, as if it were more of the request `cell`."""
        kernel = self._kernel

        def run() -> None:
            kernel.set_parent([], cell, "shell")
            # A request of its own: the front end has seen the cell's end, and must not see another.
            header = kernel.session.msg_header("comm_msg") | {"session": cell["header"]["session"]}
            request = {"header": header}
            self.set_busy(request)
            self._publish("busy", request)
            try:
                work()
            finally:
                self.set_busy(None)
                self._publish("idle", request)

        kernel.io_loop.add_callback(run)

    def _receive(self, frames: list[Any]) -> Any:
        try:
            if self._take(frames):
                return None
        except Exception:
            log.debug("Could not read a shell message", exc_info=True)
        return self._forward(frames)

    def _take(self, frames: list[Any]) -> bool:
        session = self._kernel.session
        identities, parts = session.feed_identities(frames, copy=False)
        kind = session.unpack(parts[1].bytes)["msg_type"]
        if kind == "kernel_info_request" and self._busy_with:
            # A page that has just connected sends nothing more until it has this answer.
            message = session.deserialize(parts, copy=False)
            reply = {"status": "ok", **self._kernel.kernel_info}
            session.send(self._stream.socket, "kernel_info_reply", reply, message, identities)
            self._owe_idle(message, at_once=True)
            return True
        if kind not in ("comm_msg", "comm_open", "comm_close", "execute_request"):
            return False
        content = session.unpack(parts[4].bytes)
        if kind == "execute_request":
            if not content.get("silent"):
                self.on_cell_queued()
            return False
        if content.get("target_name") == _RESTORE or content["comm_id"] in self._restoring:
            self._restore_page(kind, session.deserialize(parts, copy=False))
            return True
        if kind != "comm_msg":
            return False
        handler, method = self.handlers.get(content["comm_id"]), content["data"].get("method")
        if handler is None or method not in ("custom", "update"):
            return False
        message = session.deserialize(parts, copy=False)  # which checks the signature
        try:
            if method == "custom":
                handler(content["data"]["content"])
                self._on_handled()
        except Exception:
            log.debug("A widget's message failed", exc_info=True)
        self._owe_idle(message, at_once=method == "update")
        return True

    def _restore_page(self, kind: str, message: Message) -> None:
        comms, comm_id = self._kernel.comm_manager, message["content"]["comm_id"]
        try:
            if kind == "comm_open":
                self._restoring.add(comm_id)
                comms.comm_open(None, None, message)
            elif kind == "comm_msg":
                # Not handle_msg, which would fire IPython's events in the middle of a cell.
                comms.get_comm(comm_id)._msg_callback(message)
            else:
                self._restoring.discard(comm_id)
                comms.comm_close(None, None, message)
        except Exception:
            log.debug("Could not give a page its widgets", exc_info=True)
        self._owe_idle(message, at_once=True)

    def _owe_idle(self, message: Message, *, at_once: bool) -> None:
        with self._status_lock:
            self._owed.append({"header": message["header"]})
            if at_once or not self._busy_with or len(self._owed) >= MOST_OWED:
                self._publish_owed()

    def _publish_owed(self) -> None:
        """Send the "idle" that the front end waits for after each message.

        They go in batches, because each makes JupyterLab show a busy kernel as idle for a moment.
        """
        owed, self._owed = self._owed, []
        for message in owed:
            self._publish("idle", message)
        if owed and self._busy_with:
            self._publish("busy", self._busy_with)

    def _publish(self, status: str, request: Message) -> None:
        self._kernel._publish_status(status, "shell", parent=request)
