title: Configuration options
evidence: spec
rules:
  1:
    level: should
    rule: When the agent sends both, a client that supports `configOptions` uses them and ignores `modes`; any other client uses `modes`.
  2:
    level: must
    rule: session/set_config_option names a listed option and, for a select, one of its listed values, which may be in groups.
  3:
    level: must
    rule: A boolean option is set with "type":"boolean" and a `value` of true or false.
  4:
    level: must
    rule: A config option whose `category` is absent or unknown does not upset the client.
  5:
    level: should
    rule: A config option of a `type` that the client does not know is passed over.
  6:
    level: should
    rule: Config options are shown, ranked and trimmed in the agent's order, with `model_config` options close to `model`.
  7:
    level: must
    rule: The options in a session/set_config_option response or a config_option_update replace all the earlier ones.
