/* global document */
const [form] = document.forms;
const cards = [...document.querySelectorAll('article')].map((element) => ({
  element,
  words: element.textContent.toLowerCase(),
}));

function filter() {
  const { rule, package: packageName, text, count } = form.elements;
  const allows = ({ value }, actual) => value === '' || value === actual;
  for (const { element, words } of cards) {
    element.hidden = !(
      allows(rule, element.dataset.rule) &&
      allows(packageName, element.dataset.package) &&
      words.includes(text.value.toLowerCase())
    );
  }
  count.value = `${cards.filter(({ element }) => !element.hidden).length} shown`;
}

form.addEventListener('input', filter);
form.addEventListener('submit', (event) => event.preventDefault());
filter();
