version: v2
clean: true
plugins:
  - local: protoc-gen-es
    out: typescript/src/gen
    opt: [target=ts, import_extension=js]
