#pragma once

#include "narrate/entry.h"
#include "widgets/form.h"

class QAction;

namespace parma::ui {

/// The manual, from the program's own resources. With a topic it opens at that rule.
Form* manualPage(Topic topic = Topic::None);
/// The heading in the rules that explains a topic.
QString ruleHeading(Topic topic);

/// Lists every key, and rebinds those of the commands. `changed` is called when she saves.
Form* keysPage(const QList<QAction*>& commands, const std::function<void()>& changed);
/// Gives each command the key that she has bound to it, or else its usual ones.
void bindKeys(const QList<QAction*>& commands);
Form* aboutPage();

/// Its text without the mark of its mnemonic.
QString commandName(const QAction& action);

} // namespace parma::ui
