import pytest

from tests.browser.host_site import HostSite
from tests.browser.widget.stage import Stage
from tests.support.server import serve


@pytest.fixture(scope="package")
async def stage(tmp_path_factory):
    """One server for this folder, stopped before any other test needs to start its own."""
    with HostSite() as site:
        data_dir = tmp_path_factory.mktemp("widget")
        async with serve(data_dir, demo=True, allowed_origins=[site.origin]) as served:
            yield Stage(served.url, served.backend, site)
