// What a real site does with its own sign-in, done here with a picker.

const REMEMBERED = "plait-demo";
const picker = document.querySelector("#picker");
const problem = document.querySelector("#problem");
const customers = [...picker.querySelectorAll("[name=customer]")];

function chosen() {
  return {
    customer: customers.find((radio) => radio.checked).value,
    verified: picker.verified.checked,
  };
}

async function fetchToken(choice) {
  const response = await fetch("/demo/sign-in", {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(choice),
  });
  const { token, detail } = await response.json();
  problem.textContent = detail ?? "";
  return token;
}

function signIn() {
  const choice = chosen();
  picker.verified.disabled = !choice.customer;
  if (choice.customer) Plait.identify(() => fetchToken(choice));
}

function recall() {
  const { customer, verified } = JSON.parse(localStorage.getItem(REMEMBERED)) ?? {};
  (customers.find((radio) => radio.value === customer) ?? customers[0]).checked = true;
  picker.verified.checked = Boolean(verified);
  signIn();
}

picker.addEventListener("change", () => {
  localStorage.setItem(REMEMBERED, JSON.stringify(chosen()));
  if (!chosen().customer) Plait.reset();
  signIn();
});
addEventListener("storage", ({ key }) => key === REMEMBERED && recall());
document.querySelector("#start").addEventListener("click", () => Plait.open());
for (const button of document.querySelectorAll("[data-message]")) {
  button.addEventListener("click", () => Plait.send(button.dataset.message));
}
recall();
