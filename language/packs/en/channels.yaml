say:
  not_your_button: That button is for someone else. Ask me yourself and you will get your own.
  too_fast: That is more than I can keep up with, so I am skipping your messages for a minute.
  web_placeholder: Write a message
  web_send: Send
  web_offline: That message did not get through. Please try again.
  web_too_fast: That was a lot of messages. Please wait a minute.
  web_map: Open the map
