title: Elicitation
evidence: spec
rules:
  1:
    level: must
    rule: The client advertises each elicitation mode that it supports with a non-null `form` or `url`; an empty object advertises neither.
  2:
    level: must
    rule: An elicitation in a mode that the client did not advertise gets error -32602.
  3:
    level: must
    rule: An elicitation, whether scoped to a session or to a request, is answered with the `action` accept, decline or cancel.
  4:
    level: must
    rule: An elicitation shows which agent is asking, respects the user's privacy, and can be declined or cancelled.
  5:
    level: should
    rule: The user is shown an elicitation's `message`.
  6:
    level: must
    rule: The user can review and change a form's answers before they are sent.
  7:
    level: should
    rule: A form's answers are checked before sending, so that `content` is valid under `requestedSchema`.
  8:
    level: should
    rule: A client that supports defaults fills a form's fields with them in advance.
  9:
    level: must
    rule: Before the user is asked to agree to a URL elicitation, the whole URL and its host are shown.
  10:
    level: must
    rule: An elicitation's URL is not fetched or opened until the user agrees.
    untested: Seeing a fetch takes a listener at the address, and the mock opens no network socket.
  11:
    level: must
    rule: An elicitation's URL opens where the page and what is typed there are hidden from both the client and the model.
    untested: Where a page opens, and who can read it, shows neither on the wire nor in events.
  12:
    level: should
    rule: A URL elicitation highlights the domain and warns of look-alike ones; URLs in its other fields are not clickable.
  13:
    level: must
    rule: An `elicitationId` is opaque, and an elicitation/complete for an unknown or finished one is ignored.
  14:
    level: must
    rule: An elicitation mode or field type that the client does not know is never presented as one that it does.
