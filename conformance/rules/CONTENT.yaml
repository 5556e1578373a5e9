title: Content blocks
evidence: spec
rules:
  1:
    level: must
    rule: A prompt holds image blocks only if the agent advertises promptCapabilities.image; text and resource links are always allowed.
  2:
    level: must
    rule: A prompt holds audio blocks only if the agent advertises promptCapabilities.audio.
  3:
    level: must
    rule: A prompt holds embedded resources only if the agent advertises promptCapabilities.embeddedContext.
  4:
    level: must
    rule: 'Blocks are complete: base64 `data` and `mimeType` for image and audio, `uri` and `name` for a link, `uri` and `text` or `blob` for a resource.'
  5:
    level: compat
    rule: 'The client copes with each type of block from the agent: text, image, audio, resource_link and resource.'
