#include "support/samples.h"

#include "play/resolve.h"
#include "scenario/runner.h"
#include "scenario/text_file.h"

#include <QFile>

namespace parma::test {

QByteArray contentsOf(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

QString written(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(path));
    return path;
}

History played(const QString& scenario) {
    return playScenario(parseScenario(scenario), 1).history;
}

void perform(History& history, const Command& command, const QList<int>& dice) {
    Dice rolled(history.inForce());
    ScriptedTable table(
        {dice.isEmpty() ? std::nullopt : std::optional(QList<Throw>(dice.begin(), dice.end()))},
        rolled);
    history.push(resolve(history.saga(), command, table).step);
}

Saga sagaAfter(History history, int count) {
    history.moveTo(count);
    return history.saga();
}

QStringList awkwardNames() {
    return {"<img src=x>", "'; DROP TABLE steps; --", "=1+1", "%1 and %2", "&Save", "**x**",
            "Þórr 🐉"};
}

int countFrom(const char* variable, int usual) {
    const int given = qEnvironmentVariableIntValue(variable);
    return given > 0 ? given : usual;
}

} // namespace parma::test
