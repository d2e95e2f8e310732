#include "model/text.h"
#include "players/share_switch.h"
#include "scenario/text_file.h"
#include "translations.h"
#include "window/head_start.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QIcon>

#include <QTextStream>
#include <QTimer>
#include <csignal>
#include <cstdio>
#include <memory>
#include <optional>

namespace {

struct Options {
    QString file;
    std::optional<QString> share;
};

/// Ends the program after --help, --version or a wrong option. None of those needs a display.
Options optionsIn(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(parma::tr("A combat tracker for layered magic resistance."));
    parser.addPositionalArgument(
        "FILE",
        parma::tr("A saga (.parma) or a scenario (.json). Without one, the last saga reopens."),
        "[FILE]");
    parser.addOption({"share",
                      parma::tr("Share the players’ view with phones on the local network, "
                                "unencrypted, and print the link. Port 0 picks a free one."),
                      "ADDRESS:PORT"});
    parser.addHelpOption();
    parser.addVersionOption();
    // With no value, --share is as bad as with a wrong one.
    if (!parser.parse(arguments) && arguments.last() == "--share")
        return {.share = QString()};
    parser.process(arguments);
    return {parma::onDisk(parser.positionalArguments().value(0)),
            parser.isSet("share") ? std::optional(parser.value("share")) : std::nullopt};
}

/// Throws a ShareError if nothing can listen there.
parma::Endpoint endpointAt(const QString& text) {
    const std::optional<parma::Endpoint> endpoint = parma::ui::network().parseEndpoint(text);
    if (!endpoint)
        throw parma::ShareError{parma::phrase(
            parma::tr(
                "--share needs ADDRESS:PORT, such as 192.168.1.5:7276 or [::1]:0, and not “%1”."),
            text)};
    parma::ui::network().listen(*endpoint, {});
    return *endpoint;
}

int failToShare(const QString& message) {
    QTextStream(stderr) << "parma: " << message << Qt::endl;
    return 2;
}

/// macOS hands over a document as an event, and not as an argument.
class DocumentOpener : public QObject {
public:
    explicit DocumentOpener(parma::ui::MainWindow& window) : m_window(window) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        return event->type() == QEvent::FileOpen &&
               m_window.autosave().open(static_cast<QFileOpenEvent*>(event)->file());
    }

private:
    parma::ui::MainWindow& m_window;
};

} // namespace

int main(int argc, char* argv[]) {
#ifdef SIGXFSZ
    // A file that may grow no more is then a failed write, to be reported.
    std::signal(SIGXFSZ, SIG_IGN);
#endif
    QCoreApplication::setOrganizationName("parma");
    QCoreApplication::setApplicationName("parma");
    QCoreApplication::setApplicationVersion(PARMA_VERSION);
    if (argc > 1 && QStringList{"-h", "--help", "-v", "--version"}.contains(argv[1])) {
        const QCoreApplication console(argc, argv);
        parma::loadTranslations();
        optionsIn(QCoreApplication::arguments());
    }

    [[maybe_unused]] const std::future<void> headStart = parma::ui::getHeadStart();
    QApplication application(argc, argv);
    parma::loadTranslations();
    QApplication::setDesktopFileName("org.parma.Parma");
    // Once the window is up, since reading an image loads all the image plugins.
    QTimer::singleShot(200,
                       [] { QApplication::setWindowIcon(QIcon(":/resources/icons/parma.png")); });
    const Options options = optionsIn(QApplication::arguments());
    std::optional<parma::Endpoint> endpoint;
    try {
        if (options.share)
            endpoint = endpointAt(*options.share); // before any saga is touched
    } catch (const parma::ShareError& error) {
        return failToShare(error.message);
    }
    parma::ui::MainWindow window(options.file);
    DocumentOpener opener(window);
    application.installEventFilter(&opener);
    window.endOnTermination();
    if (endpoint) {
        if (!window.startedAsAsked()) {
            window.autosave().putAway();
            return failToShare(parma::phrase(parma::tr("%1 cannot be opened, so nothing is shared. "
                                                       "Open it without --share to see why."),
                                             options.file));
        }
        try {
            window.share().turnOn(*endpoint);
        } catch (const parma::ShareError& error) {
            return failToShare(error.message);
        }
        QTextStream(stdout) << parma::tr(
                                   "Sharing with players, for the local network and unencrypted:")
                            << ' ' << window.share().link() << Qt::endl;
    }
    window.show();
    return QApplication::exec();
}
