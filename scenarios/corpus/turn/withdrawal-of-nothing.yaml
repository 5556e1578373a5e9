about: Withdrawing a request that is answered or unknown draws no response, and spares the client's prompt of that id.
rules: [RPC-5, CANCEL-6, RPC-2, RPC-10]
evidence: spec
steps:
  - { permission: Run the tests, id: 41, expect: result }
  - { notify: $/cancel_request, params: { requestId: 41 } }
  - { notify: $/cancel_request, params: { requestId: "${request.id}" } }
  - say: Done.
shown:
  - { rule: RPC-10, reply: Done., stop: end_turn }
