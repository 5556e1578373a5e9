about: Text is asked again until it has the format that its field names; an unknown format takes any.
rules: [QUESTION-9, ELICIT-7]
evidence: reference
steps:
  - request: elicitation/create
    params:
      mode: form
      message: Contact.
      requestedSchema:
        properties:
          mail: { type: string, format: email }
          site: { type: string, format: uri }
          day: { type: string, format: date }
          time: { type: string, format: date-time }
          colour: { type: string, format: colour }
    answer: [ada, ada@mail.example, my site, "urn:site:1", "2026-13-01", "2026-12-01", "2026-12-01", "2026-12-01T09:30:00Z", teal]
    expect:
      result:
        content: { mail: ada@mail.example, site: "urn:site:1", day: "2026-12-01", time: "2026-12-01T09:30:00Z", colour: teal }
