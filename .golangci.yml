version: "2"
linters:
  default: standard
  enable: [errname, errorlint, gocritic, misspell, nolintlint, predeclared, revive, unconvert, unparam, usetesting]
  settings:
    misspell:
      ignore-rules: [pich] # of Brandes and Pich
  exclusions:
    presets: [std-error-handling]
    rules:
      # Its messages begin with the names of the fields that they are about.
      - path: puzzles/puzzletest/
        text: ST1005|error-strings
formatters:
  enable: [gofmt, goimports]
  settings:
    goimports:
      local-prefixes: [example.com/wend]
