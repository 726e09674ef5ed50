"""Run the driver's modules, which come on the first line of input. Any Python can get as far as saying that it is too old."""

import sys

if tuple(sys.version_info) < (3, 9):
    sys.stdout.write('{"error": "this is Python %d.%d, and wend needs 3.9 or later", "option": "python"}\n' % sys.version_info[:2])  # noqa: E501, UP031
    sys.exit()
if sys.path[0] == "":
    del sys.path[0]  # or a stray file in the current folder could stand in for a standard module

import json
import types

for name, source in json.loads(sys.stdin.buffer.readline()):
    sys.modules[name] = types.ModuleType(name)
    exec(compile(source, "<" + name + ">", "exec"), vars(sys.modules[name]))
sys.modules["wend_server"].main()
