"""The hook through which another module joins in."""

from playmat import hookspec
from playmat_anachrony import AnachronyPlayer


class PioneersHooks:
    """Implement it with `@hookimpl(optionalhook=True)`, so that your module also loads without this one."""

    @hookspec(firstresult=True)
    def pioneers_power(self, player: AnachronyPlayer) -> int | None:
        """The standing Power of a side that has no Path, and so none of the four Upgrade boards."""
