profile: 1
about: To be written.
evidence: spec
extends: generic
