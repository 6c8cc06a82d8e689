"""A screen that keeps up with the session for as long as it is open."""

from textual.screen import Screen

from rouge_tui.tui.session import Session


class Following(Screen[None]):
    session: Session

    def sync(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.session.listeners.append(self._sync_while_open)
        self.sync()

    def on_unmount(self) -> None:
        self.session.listeners.remove(self._sync_while_open)

    def _sync_while_open(self) -> None:
        if self in self.app.screen_stack:
            self.sync()
