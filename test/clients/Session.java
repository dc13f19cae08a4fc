import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.nio.file.*;
import java.util.*;
import java.util.concurrent.*;
import org.eclipse.lsp4j.*;
import org.eclipse.lsp4j.jsonrpc.Launcher;
import org.eclipse.lsp4j.jsonrpc.services.JsonRequest;
import org.eclipse.lsp4j.services.*;

/** Opens, edits, saves and fixes Cursor.java, given the server's command and a file of settings. */
public class Session implements LanguageClient {
  public interface Candor extends LanguageServer {
    @JsonRequest("candor/attributions")
    CompletableFuture<JsonObject> attributions(TextDocumentPositionParams params);
  }

  private final BlockingQueue<Diagnostic> published = new LinkedBlockingQueue<>();
  private final JsonObject settings;

  Session(JsonObject settings) {
    this.settings = settings;
  }

  public static void main(String[] args) throws Exception {
    var settings = JsonParser.parseString(Files.readString(Path.of(args[1]))).getAsJsonObject();
    var session = new Session(settings);
    var process = new ProcessBuilder("sh", "-c", args[0]).start();
    var launcher = Launcher.createLauncher(
        session, Candor.class, process.getInputStream(), process.getOutputStream());
    launcher.startListening();
    var server = launcher.getRemoteProxy();
    int status = 1;
    try {
      session.work(server, Path.of("Cursor.java").toAbsolutePath());
      server.shutdown().get();
      server.exit();
      status = process.waitFor();
    } catch (Exception problem) {
      problem.printStackTrace();
    }
    System.exit(status);
  }

  private static InitializeParams initializeParams() {
    var workspace = new WorkspaceClientCapabilities();
    workspace.setConfiguration(true);
    workspace.setWorkspaceEdit(new WorkspaceEditCapabilities());
    workspace.getWorkspaceEdit().setDocumentChanges(true);
    var kinds = new CodeActionKindCapabilities(List.of(CodeActionKind.QuickFix));
    var document = new TextDocumentClientCapabilities();
    document.setCodeAction(
        new CodeActionCapabilities(new CodeActionLiteralSupportCapabilities(kinds), false));
    var params = new InitializeParams();
    params.setCapabilities(new ClientCapabilities(workspace, document, null));
    return params;
  }

  private void work(Candor server, Path file) throws Exception {
    server.initialize(initializeParams()).get();
    server.initialized(new InitializedParams());
    var documents = server.getTextDocumentService();
    var id = new TextDocumentIdentifier(file.toUri().toString());
    String text = Files.readString(file);
    documents.didOpen(
        new DidOpenTextDocumentParams(new TextDocumentItem(id.getUri(), "java", 1, text)));

    text = text.replace("int dx", "int cols");
    documents.didChange(new DidChangeTextDocumentParams(
        new VersionedTextDocumentIdentifier(id.getUri(), 2),
        List.of(new TextDocumentContentChangeEvent(text))));
    Files.writeString(file, text);
    documents.didSave(new DidSaveTextDocumentParams(id));
    Diagnostic stale = await("stale/param");
    System.out.println(stale.getMessage());

    var debt = new HoverParams(id, await("debt/unmarked").getRange().getStart());
    JsonObject scores = server.attributions(debt).get();
    var phrase = scores.getAsJsonArray("phrases").get(0).getAsJsonObject().get("text");
    System.out.println(scores.get("kind").getAsString() + " " + phrase.getAsString());
    String hover = documents.hover(debt).get().getContents().getRight().getValue();
    System.out.println(hover.lines().findFirst().get());

    var asked = new CodeActionParams(id, stale.getRange(), new CodeActionContext(List.of(stale)));
    CodeAction fix = documents.codeAction(asked).get().get(0).getRight();
    var edits = fix.getEdit().getDocumentChanges().get(0).getLeft().getEdits();
    Files.writeString(file, applied(text, edits));
  }

  private static String applied(String text, List<TextEdit> edits) {
    var result = new StringBuilder(text);
    for (int at = edits.size() - 1; at >= 0; at--) {
      Range range = edits.get(at).getRange();
      result.replace(
          offset(text, range.getStart()), offset(text, range.getEnd()), edits.get(at).getNewText());
    }
    return result.toString();
  }

  private static int offset(String text, Position position) {
    int lines = text.lines().limit(position.getLine()).mapToInt(line -> line.length() + 1).sum();
    return lines + position.getCharacter();
  }

  private Diagnostic await(String rule) throws InterruptedException {
    while (true) {
      Diagnostic next = Objects.requireNonNull(published.poll(30, TimeUnit.SECONDS), rule);
      if (next.getCode().getLeft().equals(rule)) return next;
    }
  }

  @Override
  public void publishDiagnostics(PublishDiagnosticsParams params) {
    published.addAll(params.getDiagnostics());
  }

  @Override
  public CompletableFuture<List<Object>> configuration(ConfigurationParams params) {
    return CompletableFuture.completedFuture(
        params.getItems().stream().map(item -> (Object) settings.get(item.getSection())).toList());
  }

  @Override
  public void showMessage(MessageParams params) {
    System.out.println(params.getMessage());
  }

  @Override
  public CompletableFuture<MessageActionItem> showMessageRequest(ShowMessageRequestParams params) {
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void logMessage(MessageParams params) {}

  @Override
  public void telemetryEvent(Object event) {}
}
