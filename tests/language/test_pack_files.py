"""PyYAML without libyaml is stricter, and a machine may have only that."""

import yaml

from language.pack_files import PACKS, pack_file, pack_names


def test_every_pack_file_parses_without_libyaml():
    for name in pack_names():
        text = (PACKS / "en" / f"{name}.yaml").read_text("utf-8")
        assert yaml.load(text, yaml.SafeLoader) == pack_file(name)
