#include "support/window/driver.h"

#include <QApplication>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QSocketNotifier>

#include <iostream>

using namespace parma;

/// The real window in a process that a test can kill. It takes a line at a time, which is keys to
/// press or a button to click, and answers each with what the window then shows.
int main(int argc, char* argv[]) {
    const test::Sandbox sandbox(argv[1]);
    const QApplication application(argc, argv);
    test::Driver user(QCoreApplication::arguments().value(2));
    user.window().endOnTermination();

    const auto report = [&] {
        const History& history = user.desk().session.history();
        QJsonArray steps;
        for (const Step& step : history.steps().first(history.inForce()))
            steps << step.name;
        const QJsonObject shown{
            {"steps", steps}, {"labels", user.labels()}, {"path", user.window().autosave().path()}};
        std::cout << QJsonDocument(shown).toJson(QJsonDocument::Compact).constData() << '\n'
                  << std::flush;
    };
    const QSocketNotifier input(0, QSocketNotifier::Read);
    QObject::connect(&input, &QSocketNotifier::activated, [&] {
        std::string line;
        if (!std::getline(std::cin, line))
            return QCoreApplication::exit(1);
        const QString gesture = QString::fromStdString(line);
        if (!gesture.contains(' '))
            user.press(gesture);
        else if (user.shown(gesture))
            user.click(gesture);
        if (user.window().isVisible())
            report();
    });
    report();
    return QApplication::exec();
}
