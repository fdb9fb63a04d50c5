version: v2
modules:
  - path: proto
    lint:
      use: [STANDARD, COMMENTS]
    breaking:
      use: [FILE]
  # Private messages, which live beside their Go packages.
  - path: server/internal
    lint:
      use: [STANDARD]
      except: [PACKAGE_DIRECTORY_MATCH, PACKAGE_VERSION_SUFFIX]
    breaking:
      use: [WIRE_JSON]
