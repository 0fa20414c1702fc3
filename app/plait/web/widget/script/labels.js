/** Every word of the widget's own. `data-label-new-conversation` overrides `newConversation`. */
const LABELS = {
  title: "Chat with us",
  subtitle: "Automated assistant",
  open: "Open chat",
  close: "Close chat",
  minimize: "Hide chat",
  unread: "Unread messages: {count}",
  dismiss: "Dismiss",
  conversation: "Conversation",
  newConversation: "New conversation",
  newConversationQuestion: "Leave this conversation and start a new one?",
  startOver: "Start again",
  latest: "Go to the latest message",
  you: "You",
  message: "Message",
  placeholder: "Write a message…",
  send: "Send",
  tooLong: "Please shorten your message by {count} characters.",
  pin: "PIN",
  pinPlaceholder: "Enter your PIN",
  typeInstead: "Write a message instead",
  pinInstead: "Enter your PIN instead",
  sending: "Sending…",
  notSent: "Not sent.",
  retry: "Try again",
  edit: "Edit",
  typing: "Writing a reply",
  offline: "Reconnecting… Your messages will be sent when we’re back.",
  busy: "One moment. Your message will be sent shortly.",
  expired: "You’ve been signed out. Sign in again to carry on.",
  ended: "Your earlier conversation has ended.",
  confirmation: "Please confirm",
  confirm: "Confirm",
  cancel: "Cancel",
  yes: "Yes",
  no: "No",
  choices: "Suggested replies",
  source: "Source: {title}",
  helpful: "Helpful",
  unhelpful: "Not helpful",
  requests: "Your requests",
  waitingForYou: "Waiting for you",
  inProgress: "In progress",
  waitingForStaff: "Waiting for staff",
  done: "Done",
  cancelled: "Cancelled",
  failed: "Failed",
  staff: "A team member",
  staffPresent: "You’re chatting with {name}",
  handoverRequested: "We’ve asked a team member to join",
  handoverJoined: "{name} joined the conversation",
  handoverLeft: "{name} left the conversation",
};

const labelOverrides = document.currentScript.dataset;

/** `name` may be written as the server writes a status: label("waiting_for_you"). */
export function label(name, fields = {}) {
  const key = name.replace(/_(.)/g, (_, letter) => letter.toUpperCase());
  const text = labelOverrides[`label${key[0].toUpperCase()}${key.slice(1)}`] ?? LABELS[key] ?? name;
  return text.replace(/\{(\w+)\}/g, (whole, field) => fields[field] ?? whole);
}
