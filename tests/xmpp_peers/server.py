"""A Prosody server on loopback, with open registration and a certificate that nobody trusts."""

import shutil
import subprocess

from tests.servers import Process, free_port

CONFIGURATION = """
run_as_root = true
data_path = "{folder}"
certificates = "{folder}"
log = {{ info = "*console" }}
interfaces = {{ "127.0.0.1" }}
c2s_ports = {{ {port} }}
modules_enabled = {{ "roster", "saslauth", "tls", "register", "ping" }}
modules_disabled = {{ "s2s" }}
allow_registration = true
ssl = {{ key = "{folder}/localhost.key", certificate = "{folder}/localhost.crt" }}
VirtualHost "localhost"
"""


class Prosody(Process):
    missing = None if shutil.which("prosody") else "Prosody is not installed"

    def __init__(self, folder):
        self.port, configuration = free_port(), folder / "prosody.cfg.lua"
        configuration.write_text(CONFIGURATION.format(folder=folder, port=self.port))
        sign = "openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=localhost"
        files = ["-keyout", "localhost.key", "-out", "localhost.crt"]
        subprocess.run([*sign.split(), *files], cwd=folder, check=True, capture_output=True)
        super().__init__(["prosody", "-F", "--config", configuration], folder / "prosody.log")
