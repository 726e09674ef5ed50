"""Run the driver's modules, which come on the first line of input. Any Python can get as far as saying that it is too old."""

import sys

if tuple(sys.version_info) < (3, 9):
    print('{"error": "this is Python ' + sys.version.split()[0] + ', and wend needs 3.9 or later"}')
    sys.exit()
if sys.path[0] == "":
    del sys.path[0]  # or a stray file in the current folder could stand in for a standard module

import json
import types

for name, source in json.loads(sys.stdin.buffer.readline()):
    sys.modules[name] = types.ModuleType(name)
    exec(compile(source, "<" + name + ">", "exec"), vars(sys.modules[name]))
sys.modules["wend_server"].main()
