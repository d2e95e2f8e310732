#include "model/text.h"
#include "scenario/text_file.h"
#include "window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileOpenEvent>
#include <QIcon>

#include <QTimer>
#include <csignal>

namespace {

/// Ends the program after --help, --version or a wrong option. None of those needs a display.
QString fileToOpen(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.setApplicationDescription(parma::tr("A combat tracker for layered magic resistance."));
    parser.addPositionalArgument(
        "FILE",
        parma::tr("A saga (.parma) or a scenario (.json). Without one, the last saga reopens."),
        "[FILE]");
    parser.addHelpOption();
    parser.addVersionOption();
    parser.process(arguments);
    return parma::onDisk(parser.positionalArguments().value(0));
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
        fileToOpen(QCoreApplication::arguments());
    }

    QApplication application(argc, argv);
    QApplication::setDesktopFileName("org.parma.Parma");
    // Once the window is up, since reading an image loads all the image plugins.
    QTimer::singleShot(200,
                       [] { QApplication::setWindowIcon(QIcon(":/resources/icons/parma.png")); });
    parma::ui::MainWindow window(fileToOpen(QApplication::arguments()));
    DocumentOpener opener(window);
    application.installEventFilter(&opener);
    window.endOnTermination();
    window.show();
    return QApplication::exec();
}
